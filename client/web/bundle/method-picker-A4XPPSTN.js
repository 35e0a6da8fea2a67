import{methodPicker}from"./chunk-ZZYP4RC5.js";import"./chunk-QTK45VQK.js";import"./chunk-O3FCLB3S.js";export{methodPicker};
