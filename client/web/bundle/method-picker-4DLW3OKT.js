import{methodPicker}from"./chunk-HWGGVUCG.js";import"./chunk-4U4ZIAUA.js";export{methodPicker};
