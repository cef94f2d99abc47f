function varargout = errordlg(varargin)
  [varargout{1:nargout}] = msgbox(varargin{:});
end
