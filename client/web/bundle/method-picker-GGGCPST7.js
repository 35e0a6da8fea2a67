import{methodPicker}from"./chunk-QEH6DKUF.js";import"./chunk-2MKIXI7D.js";export{methodPicker};
