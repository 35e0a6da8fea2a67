import{methodPicker}from"./chunk-BKSBLNIC.js";import"./chunk-ZD4MHJHW.js";export{methodPicker};
