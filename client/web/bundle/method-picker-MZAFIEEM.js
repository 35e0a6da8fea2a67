import{methodPicker}from"./chunk-4644V5L4.js";import"./chunk-74WLITMN.js";export{methodPicker};
