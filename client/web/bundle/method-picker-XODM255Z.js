import{methodPicker}from"./chunk-U3ND25WZ.js";import"./chunk-5GUCNNWH.js";export{methodPicker};
