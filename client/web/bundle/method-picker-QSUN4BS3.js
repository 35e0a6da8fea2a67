import{methodPicker}from"./chunk-D6TWGAF2.js";import"./chunk-2HITZPFF.js";export{methodPicker};
