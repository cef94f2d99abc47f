function varargout = helpdlg(varargin)
  [varargout{1:nargout}] = msgbox(varargin{:});
end
