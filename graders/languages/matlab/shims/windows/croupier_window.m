function varargout = croupier_window(name, varargin)
  croupier_lacks(sprintf('`%s` takes input in a window', name));
end
