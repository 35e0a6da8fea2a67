import{methodPicker}from"./chunk-FNETN7YK.js";import"./chunk-2A25QIH4.js";import"./chunk-WHORSTHF.js";export{methodPicker};
