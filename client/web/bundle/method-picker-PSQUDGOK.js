import{methodPicker}from"./chunk-TWGQWHNA.js";import"./chunk-BVC4VVIQ.js";export{methodPicker};
