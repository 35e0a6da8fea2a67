import{methodPicker}from"./chunk-LB5JRT6X.js";import"./chunk-UQJ5NQXF.js";export{methodPicker};
