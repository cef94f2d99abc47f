function varargout = warndlg(varargin)
  [varargout{1:nargout}] = msgbox(varargin{:});
end
