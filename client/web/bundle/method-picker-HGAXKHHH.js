import{methodPicker}from"./chunk-SFSUD7S7.js";import"./chunk-YJHUSRLR.js";export{methodPicker};
