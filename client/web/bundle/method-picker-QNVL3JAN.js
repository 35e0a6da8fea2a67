import{methodPicker}from"./chunk-KZYB33CP.js";import"./chunk-2CYJZKMQ.js";import"./chunk-4OOJCTZ7.js";export{methodPicker};
