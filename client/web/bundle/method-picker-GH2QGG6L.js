import{methodPicker}from"./chunk-4SBDLXF4.js";import"./chunk-IN7K2TAN.js";import"./chunk-4IZQALZP.js";export{methodPicker};
