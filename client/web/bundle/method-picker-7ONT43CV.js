import{methodPicker}from"./chunk-T3CQVTRB.js";import"./chunk-ATAK3KWZ.js";export{methodPicker};
