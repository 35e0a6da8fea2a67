import{methodPicker}from"./chunk-2TUEPLKV.js";import"./chunk-GZTTYSK3.js";import"./chunk-7HX4RO42.js";export{methodPicker};
