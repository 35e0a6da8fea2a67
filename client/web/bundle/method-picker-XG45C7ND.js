import{methodPicker}from"./chunk-KKRJLTIF.js";import"./chunk-27V3LCPX.js";import"./chunk-3AN566KP.js";export{methodPicker};
