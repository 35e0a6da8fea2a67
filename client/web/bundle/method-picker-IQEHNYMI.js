import{methodPicker}from"./chunk-TLY7A3LF.js";import"./chunk-F3NDDYS4.js";import"./chunk-G7H4AHHQ.js";export{methodPicker};
