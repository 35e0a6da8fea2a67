import{methodPicker}from"./chunk-NJJBFCT3.js";import"./chunk-LYDHYLM4.js";import"./chunk-IYRSEAER.js";export{methodPicker};
