import{methodPicker}from"./chunk-6O7BLDE7.js";import"./chunk-OLZRV4GF.js";export{methodPicker};
