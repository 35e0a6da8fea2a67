import{methodPicker}from"./chunk-77AIMPOQ.js";import"./chunk-PHYFT2HF.js";export{methodPicker};
