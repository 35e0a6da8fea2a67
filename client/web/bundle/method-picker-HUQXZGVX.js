import{methodPicker}from"./chunk-3UXWAFVQ.js";import"./chunk-I35CRALQ.js";import"./chunk-GRRV4WLG.js";export{methodPicker};
