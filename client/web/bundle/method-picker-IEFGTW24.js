import{methodPicker}from"./chunk-XEU42ABU.js";import"./chunk-CWANKO2G.js";export{methodPicker};
