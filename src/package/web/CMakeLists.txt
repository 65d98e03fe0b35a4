# The program of the web page. .ci/web-package puts it into page.html.

set(imports "${PROJECT_SOURCE_DIR}/src/system/web/imports.js")
set(exports main malloc SDL_GetWindowFromID SDL_IsTextInputActive SDL_SendDropFile SDL_SendDropText SDL_SendKeyboardText
            SDL_SendWindowEvent SDL_SetHint SDL_SetKeymap)
list(JOIN exports ",_" exports)
set_property(TARGET mazebound APPEND PROPERTY LINK_DEPENDS "${imports}")
# Above -O1, linking optimises the whole program once more, which is slow and gains little.
target_link_options(
  mazebound PRIVATE -O1 "--js-library=${imports}" -sEXPORTED_FUNCTIONS=_${exports} -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall
  -sMODULARIZE -sEXPORT_NAME=createProgram -sINVOKE_RUN=0 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB)
