// Written by tests/cases/real_names.js from what the real engines have. Do not edit.
#pragma once
#include <ctloop/js/hosts/real_names/name_group.hpp>

namespace ctloop::detail::js::real {

// clang-format off
inline constexpr name_group error_event[] = {
  {on_browsers, "[Symbol.toStringTag] colno constructor error filename isTrusted lineno message"},
};
inline constexpr name_group rejection_event[] = {
  {on_browsers, "[Symbol.toStringTag] constructor promise reason"},
};
inline constexpr name_group click_event[] = {
  {on_firefox, "MOZ_SOURCE_CURSOR MOZ_SOURCE_ERASER MOZ_SOURCE_KEYBOARD MOZ_SOURCE_MOUSE MOZ_SOURCE_PEN "
   "MOZ_SOURCE_TOUCH MOZ_SOURCE_UNKNOWN SCROLL_PAGE_DOWN SCROLL_PAGE_UP initNSMouseEvent mozInputSource mozPressure "
   "rangeOffset rangeParent"},
  {on_browsers, "[Symbol.toStringTag] altKey altitudeAngle azimuthAngle button buttons clientX clientY constructor "
   "ctrlKey detail getCoalescedEvents getModifierState getPredictedEvents height initMouseEvent initUIEvent isPrimary "
   "isTrusted layerX layerY metaKey movementX movementY offsetX offsetY pageX pageY persistentDeviceId pointerId "
   "pointerType pressure relatedTarget screenX screenY shiftKey tangentialPressure tiltX tiltY twist view which width x "
   "y"},
  {on_chromium, "fromElement pseudoTarget sourceCapabilities toElement"},
};
inline constexpr name_group scheduler[] = {
  {on_browsers, "[Symbol.toStringTag] constructor postTask yield"},
};
inline constexpr name_group idle_deadline[] = {
  {on_browsers, "[Symbol.toStringTag] constructor didTimeout timeRemaining"},
};
inline constexpr name_group observer_prototype[] = {
  {on_browsers, "[Symbol.toStringTag] constructor disconnect observe takeRecords"},
};
inline constexpr name_group mutation_record[] = {
  {on_browsers, "[Symbol.toStringTag] addedNodes attributeName attributeNamespace constructor nextSibling oldValue "
   "previousSibling removedNodes target type"},
};
inline constexpr name_group node_list[] = {
  {on_browsers, "[Symbol.iterator] [Symbol.toStringTag] constructor entries forEach item keys length "
   "values"},
};
inline constexpr name_group node[] = {
  {on_browsers, "ATTRIBUTE_NODE CDATA_SECTION_NODE COMMENT_NODE DOCUMENT_FRAGMENT_NODE DOCUMENT_NODE "
   "DOCUMENT_POSITION_CONTAINED_BY DOCUMENT_POSITION_CONTAINS DOCUMENT_POSITION_DISCONNECTED DOCUMENT_POSITION_FOLLOWING "
   "DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC DOCUMENT_POSITION_PRECEDING DOCUMENT_TYPE_NODE ELEMENT_NODE ENTITY_NODE "
   "ENTITY_REFERENCE_NODE NOTATION_NODE PROCESSING_INSTRUCTION_NODE TEXT_NODE [Symbol.toStringTag] appendChild baseURI "
   "childNodes cloneNode compareDocumentPosition constructor contains firstChild getRootNode hasChildNodes insertBefore "
   "isConnected isDefaultNamespace isEqualNode isSameNode lastChild lookupNamespaceURI lookupPrefix nextSibling nodeName "
   "nodeType nodeValue normalize ownerDocument parentElement parentNode previousSibling removeChild replaceChild "
   "textContent"},
};
inline constexpr name_group text_node[] = {
  {on_browsers, "[Symbol.toStringTag] [Symbol.unscopables] after appendData assignedSlot before constructor data "
   "deleteData insertData length nextElementSibling previousElementSibling remove replaceData replaceWith splitText "
   "substringData wholeText"},
};
inline constexpr name_group fragment[] = {
  {on_browsers, "[Symbol.toStringTag] [Symbol.unscopables] append childElementCount children constructor "
   "firstElementChild getElementById lastElementChild moveBefore prepend querySelector querySelectorAll replaceChildren"},
};
inline constexpr name_group document[] = {
  {on_browsers, "URL [Symbol.toStringTag] [Symbol.unscopables] activeElement activeViewTransition adoptNode "
   "adoptedStyleSheets alinkColor all anchors append applets ariaNotify bgColor body captureEvents caretPositionFromPoint "
   "caretRangeFromPoint characterSet charset childElementCount children clear close compatMode constructor contentType "
   "cookie createAttribute createAttributeNS createCDATASection createComment createDocumentFragment createElement "
   "createElementNS createEvent createExpression createNSResolver createNodeIterator createProcessingInstruction "
   "createRange createTextNode createTreeWalker currentScript defaultView designMode dir doctype documentElement "
   "documentURI domain elementFromPoint elementsFromPoint embeds evaluate execCommand exitFullscreen exitPictureInPicture "
   "exitPointerLock fgColor firstElementChild fonts forms fragmentDirective fullscreen fullscreenElement "
   "fullscreenEnabled getAnimations getElementById getElementsByClassName getElementsByName getElementsByTagName "
   "getElementsByTagNameNS getSelection hasFocus hasStorageAccess head hidden images implementation importNode "
   "inputEncoding lastElementChild lastModified linkColor links location moveBefore onabort onanimationcancel "
   "onanimationend onanimationiteration onanimationstart onauxclick onbeforeinput onbeforematch onbeforetoggle onblur "
   "oncancel oncanplay oncanplaythrough onchange onclick onclose oncommand oncontentvisibilityautostatechange "
   "oncontextlost oncontextmenu oncontextrestored oncopy oncuechange oncut ondblclick ondrag ondragend ondragenter "
   "ondragleave ondragover ondragstart ondrop ondurationchange onemptied onended onerror onfocus onformdata "
   "onfullscreenchange onfullscreenerror ongotpointercapture oninput oninvalid onkeydown onkeypress onkeyup onload "
   "onloadeddata onloadedmetadata onloadstart onlostpointercapture onmousedown onmouseenter onmouseleave onmousemove "
   "onmouseout onmouseover onmouseup onpaste onpause onplay onplaying onpointercancel onpointerdown onpointerenter "
   "onpointerleave onpointerlockchange onpointerlockerror onpointermove onpointerout onpointerover onpointerrawupdate "
   "onpointerup onprogress onratechange onreadystatechange onreset onresize onscroll onscrollend onsecuritypolicyviolation "
   "onseeked onseeking onselect onselectionchange onselectstart onslotchange onstalled onsubmit onsuspend ontimeupdate "
   "ontoggle ontransitioncancel ontransitionend ontransitionrun ontransitionstart onvisibilitychange onvolumechange "
   "onwaiting onwebkitanimationend onwebkitanimationiteration onwebkitanimationstart onwebkittransitionend onwheel open "
   "pictureInPictureElement pictureInPictureEnabled plugins pointerLockElement prepend queryCommandEnabled "
   "queryCommandIndeterm queryCommandState queryCommandSupported queryCommandValue querySelector querySelectorAll "
   "readyState referrer releaseEvents replaceChildren requestStorageAccess rootElement scripts scrollingElement "
   "startViewTransition styleSheets timeline title visibilityState vlinkColor write writeln"},
  {on_chromium, "browsingTopics customElementRegistry featurePolicy hasPrivateToken hasRedemptionRecord "
   "hasUnpartitionedCookieAccess onbeforecopy onbeforecut onbeforepaste onbeforexrselect onfreeze onmousewheel "
   "onprerenderingchange onresume onscrollsnapchange onscrollsnapchanging onsearch onwebkitfullscreenchange "
   "onwebkitfullscreenerror prerendering wasDiscarded webkitCancelFullScreen webkitCurrentFullScreenElement "
   "webkitExitFullscreen webkitFullscreenElement webkitFullscreenEnabled webkitHidden webkitIsFullScreen "
   "webkitVisibilityState xmlEncoding xmlStandalone xmlVersion"},
  {on_firefox, "enableStyleSheetsForSet lastStyleSheetSet mozCancelFullScreen mozFullScreen mozFullScreenElement "
   "mozFullScreenEnabled mozSetImageElement ondragexit onmozfullscreenchange onmozfullscreenerror preferredStyleSheetSet "
   "releaseCapture selectedStyleSheetSet styleSheetSets"},
};
inline constexpr name_group element[] = {
  {on_browsers, "[Symbol.toStringTag] [Symbol.unscopables] aLink accept accessKey after align alt animate append "
   "ariaActiveDescendantElement ariaAtomic ariaAutoComplete ariaBrailleLabel ariaBrailleRoleDescription ariaBusy "
   "ariaChecked ariaColCount ariaColIndex ariaColIndexText ariaColSpan ariaControlsElements ariaCurrent ariaDescribedByElements "
   "ariaDescription ariaDetailsElements ariaDisabled ariaErrorMessageElements ariaExpanded ariaFlowToElements "
   "ariaHasPopup ariaHidden ariaInvalid ariaKeyShortcuts ariaLabel ariaLabelledByElements ariaLevel ariaLive ariaModal "
   "ariaMultiLine ariaMultiSelectable ariaNotify ariaOrientation ariaPlaceholder ariaPosInSet ariaPressed ariaReadOnly "
   "ariaRelevant ariaRequired ariaRoleDescription ariaRowCount ariaRowIndex ariaRowIndexText ariaRowSpan ariaSelected "
   "ariaSetSize ariaSort ariaValueMax ariaValueMin ariaValueNow ariaValueText assignedSlot attachInternals attachShadow "
   "attributes autocapitalize autocomplete autocorrect autofocus background before bgColor blur charset checkValidity "
   "checkVisibility checked childElementCount children classList className clear click clientHeight clientLeft clientTop "
   "clientWidth closest color command commandForElement compact constructor contentEditable coords currentCSSZoom "
   "dataset defaultChecked defaultValue dir dirName disabled download draggable enterKeyHint files firstElementChild "
   "focus form formAction formEnctype formMethod formNoValidate formTarget getAnimations getAttribute getAttributeNS "
   "getAttributeNames getAttributeNode getAttributeNodeNS getBoundingClientRect getClientRects getElementsByClassName "
   "getElementsByTagName getElementsByTagNameNS getHTML hasAttribute hasAttributeNS hasAttributes hasPointerCapture hash "
   "height hidden hidePopover host hostname href hreflang id indeterminate inert innerHTML innerText inputMode "
   "insertAdjacentElement insertAdjacentHTML insertAdjacentText isContentEditable labels lang lastElementChild link list "
   "localName matches max maxLength min minLength moveBefore multiple name namespaceURI nextElementSibling noShade nonce "
   "offsetHeight offsetLeft offsetParent offsetTop offsetWidth onabort onafterprint onanimationcancel onanimationend "
   "onanimationiteration onanimationstart onauxclick onbeforeinput onbeforematch onbeforeprint onbeforetoggle "
   "onbeforeunload onblur oncancel oncanplay oncanplaythrough onchange onclick onclose oncommand oncontentvisibilityautostatechange "
   "oncontextlost oncontextmenu oncontextrestored oncopy oncuechange oncut ondblclick ondrag ondragend ondragenter "
   "ondragleave ondragover ondragstart ondrop ondurationchange onemptied onended onerror onfocus onformdata "
   "onfullscreenchange onfullscreenerror ongamepadconnected ongamepaddisconnected ongotpointercapture onhashchange "
   "oninput oninvalid onkeydown onkeypress onkeyup onlanguagechange onload onloadeddata onloadedmetadata onloadstart "
   "onlostpointercapture onmessage onmessageerror onmousedown onmouseenter onmouseleave onmousemove onmouseout "
   "onmouseover onmouseup onoffline ononline onpagehide onpageshow onpaste onpause onplay onplaying onpointercancel "
   "onpointerdown onpointerenter onpointerleave onpointermove onpointerout onpointerover onpointerrawupdate onpointerup "
   "onpopstate onprogress onratechange onrejectionhandled onreset onresize onscroll onscrollend onsecuritypolicyviolation "
   "onseeked onseeking onselect onselectionchange onselectstart onslotchange onstalled onstorage onsubmit onsuspend "
   "ontimeupdate ontoggle ontransitioncancel ontransitionend ontransitionrun ontransitionstart onunhandledrejection "
   "onunload onvolumechange onwaiting onwebkitanimationend onwebkitanimationiteration onwebkitanimationstart "
   "onwebkittransitionend onwheel origin outerHTML outerText part password pathname pattern ping placeholder popover "
   "popoverTargetAction popoverTargetElement port prefix prepend previousElementSibling protocol querySelector "
   "querySelectorAll readOnly referrerPolicy rel relList releasePointerCapture remove removeAttribute removeAttributeNS "
   "removeAttributeNode replaceChildren replaceWith reportValidity requestFullscreen requestPointerLock required rev "
   "reversed role scroll scrollBy scrollHeight scrollIntoView scrollLeft scrollTo scrollTop scrollWidth search select "
   "selectionDirection selectionEnd selectionStart setAttribute setAttributeNS setAttributeNode setAttributeNodeNS "
   "setCustomValidity setHTML setHTMLUnsafe setPointerCapture setRangeText setSelectionRange shadowRoot shape showPicker "
   "showPopover size slot spellcheck src start step stepDown stepUp style tabIndex tagName target text title toString "
   "toggleAttribute togglePopover translate type useMap username vLink validationMessage validity value valueAsDate "
   "valueAsNumber version webkitEntries webkitMatchesSelector webkitdirectory width willValidate"},
  {on_firefox, "accessKeyLabel ariaOwnsElements colorSpace mozMatchesSelector mozRequestFullScreen ondragexit "
   "onmozfullscreenchange onmozfullscreenerror releaseCapture scrollLeftMax scrollTopMax setCapture textLength"},
  {on_chromium, "activeViewTransition ariaActionsElements attributeStyleMap attributionSrc computedStyleMap "
   "createValueRange customElementRegistry editContext elementTiming focusGroup focusGroupStart hrefTranslate "
   "incremental interestForElement onbeforecopy onbeforecut onbeforepaste onbeforexrselect onmousewheel onscrollsnapchange "
   "onscrollsnapchanging onsearch onwebkitfullscreenchange onwebkitfullscreenerror pseudo scrollIntoViewIfNeeded "
   "startViewTransition virtualKeyboardPolicy webkitRequestFullScreen webkitRequestFullscreen writingSuggestions"},
};
// clang-format on

} // namespace ctloop::detail::js::real
