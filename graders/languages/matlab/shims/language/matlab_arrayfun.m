function varargout = matlab_arrayfun(action, varargin)
  [varargout{1:nargout}] = croupier_apply(@arrayfun, action, varargin);
end
