import{methodPicker}from"./chunk-M2WNIYXY.js";import"./chunk-OZFCO4DC.js";export{methodPicker};
