import{_a as e}from"./chunk-Q3IXBQTM.js";import{j as t}from"./chunk-AQQVLZCC.js";function n({tag:a}){return t("span",{class:e("tag",a.tone&&`tag--${a.tone}`),children:a.text})}export{n as a};
