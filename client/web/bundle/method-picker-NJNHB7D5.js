import{methodPicker}from"./chunk-3JDCZMQE.js";import"./chunk-G26INKTP.js";export{methodPicker};
