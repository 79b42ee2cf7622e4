import{bb as e}from"./chunk-ZSJUSEXZ.js";import{j as t}from"./chunk-AQQVLZCC.js";function n({tag:a}){return t("span",{class:e("tag",a.tone&&`tag--${a.tone}`),children:a.text})}export{n as a};
