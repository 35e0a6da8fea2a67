import{methodPicker}from"./chunk-ZBTGGUUG.js";import"./chunk-7ES2RWZW.js";export{methodPicker};
