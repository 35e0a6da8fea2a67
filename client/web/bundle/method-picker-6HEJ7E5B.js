import{methodPicker}from"./chunk-O2ZPRHOZ.js";import"./chunk-SPPM5QOW.js";export{methodPicker};
