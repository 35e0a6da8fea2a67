import{methodPicker}from"./chunk-HJIHFNZB.js";import"./chunk-SM43Q6PE.js";export{methodPicker};
