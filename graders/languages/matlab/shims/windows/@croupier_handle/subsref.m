function varargout = subsref(handle, path)
  if strcmp(path(1).type, '.') && any(strcmp(path(1).subs, {'getKeyboardInput', 'getMouseInput', 'CurrentCharacter'}))
    croupier_window(path(1).subs);
  elseif strcmp(path(1).subs, 'drawScene')
    croupier_draw('drawScene');
  end
  varargout(1:nargout) = {handle};
end
