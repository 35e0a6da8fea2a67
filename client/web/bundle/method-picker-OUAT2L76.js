import{methodPicker}from"./chunk-DVKKQPA6.js";import"./chunk-ND47PW7A.js";export{methodPicker};
