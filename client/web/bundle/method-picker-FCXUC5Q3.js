import{methodPicker}from"./chunk-N7GP35CI.js";import"./chunk-ZQVM2ZGS.js";export{methodPicker};
