import{methodPicker}from"./chunk-EEZOICW3.js";import"./chunk-55TXQFKD.js";import"./chunk-DGQK32CV.js";export{methodPicker};
