function varargout = matlab_cellfun(action, varargin)
  [varargout{1:nargout}] = croupier_apply(@cellfun, croupier_plain(action), varargin);
end
