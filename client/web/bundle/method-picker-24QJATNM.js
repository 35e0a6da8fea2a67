import{methodPicker}from"./chunk-ZMAWTYZX.js";import"./chunk-KGWE5ZCM.js";import"./chunk-5IIIWZN4.js";export{methodPicker};
