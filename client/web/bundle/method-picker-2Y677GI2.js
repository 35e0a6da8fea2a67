import{methodPicker}from"./chunk-YUQT62TU.js";import"./chunk-2BOHS673.js";export{methodPicker};
