import{methodPicker}from"./chunk-Y73Y5DUD.js";import"./chunk-XO5MK7WK.js";import"./chunk-LKQOCPP7.js";export{methodPicker};
