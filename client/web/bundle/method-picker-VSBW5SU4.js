import{methodPicker}from"./chunk-7XHD3Z3C.js";import"./chunk-AA2AIMOO.js";export{methodPicker};
