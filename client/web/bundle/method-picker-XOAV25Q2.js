import{methodPicker}from"./chunk-YXC4VWPA.js";import"./chunk-IA45LOWC.js";export{methodPicker};
