import{methodPicker}from"./chunk-DT76OVZ4.js";import"./chunk-UEBKQY6P.js";export{methodPicker};
