import{methodPicker}from"./chunk-Q3OA3VPG.js";import"./chunk-WQPDMON4.js";export{methodPicker};
