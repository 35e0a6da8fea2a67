import{methodPicker}from"./chunk-SW6X2KJU.js";import"./chunk-MBQZV42A.js";export{methodPicker};
