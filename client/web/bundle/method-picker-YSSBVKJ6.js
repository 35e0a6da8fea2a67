import{methodPicker}from"./chunk-P432SZ7U.js";import"./chunk-NGWJW2ND.js";export{methodPicker};
