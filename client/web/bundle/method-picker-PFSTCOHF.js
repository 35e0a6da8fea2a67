import{methodPicker}from"./chunk-7ILS2M5U.js";import"./chunk-PGUNH4MB.js";export{methodPicker};
