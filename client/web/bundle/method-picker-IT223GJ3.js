import{methodPicker}from"./chunk-IWG7VHGW.js";import"./chunk-TKCJY5TY.js";import"./chunk-ZSPZJUSZ.js";export{methodPicker};
