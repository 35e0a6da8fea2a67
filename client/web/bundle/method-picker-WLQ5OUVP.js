import{methodPicker}from"./chunk-VIDLNAFG.js";import"./chunk-GVAGLUMN.js";import"./chunk-TQSMANDG.js";export{methodPicker};
