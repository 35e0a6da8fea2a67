import{methodPicker}from"./chunk-HZWIAZDP.js";import"./chunk-BHHY34N3.js";export{methodPicker};
